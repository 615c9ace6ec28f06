"""Makes assets/bots/liars_dice.bin. docs/liars-dice-master.md describes the method."""
