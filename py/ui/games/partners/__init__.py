"""The screens of «Напарники»."""
