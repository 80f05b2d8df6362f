"""What the tests play with: players' verbs, and fakes of the lowest layers."""
