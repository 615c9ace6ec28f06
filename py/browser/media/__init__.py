"""Microphones, cameras and speakers, over the table's own WebRTC connections."""
