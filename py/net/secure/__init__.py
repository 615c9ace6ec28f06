"""Who is who, and sealed sessions between them."""
