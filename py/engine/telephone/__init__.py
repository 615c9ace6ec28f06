"""«Испорченный телефон»: draw what was written, write what was drawn."""
