"""What the table's screens, voice, chat and invitations all use."""
