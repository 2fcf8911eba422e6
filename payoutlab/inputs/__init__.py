"""What the warehouse takes in, and how it is stored."""
