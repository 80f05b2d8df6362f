"""The bank: rules, storage and controls. It knows no screen, pin or clock."""
