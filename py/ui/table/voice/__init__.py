"""Voice and video at a table. The decisions are here; browser/media/ carries them out."""
