"""The computer partner in «Напарники». It knows its own key, and no other."""
