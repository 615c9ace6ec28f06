"""The screens of «Лжец»."""
