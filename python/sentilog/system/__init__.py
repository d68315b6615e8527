"""What the program needs of the machine: where its files are, the terminal, and the error that users see."""
