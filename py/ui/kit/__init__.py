"""The controls, pictures and phrases that screens share."""
