"""What people type and save, as names, amounts and records."""
