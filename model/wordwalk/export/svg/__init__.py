"""Pictures of boards and grids. Every other kind of picture is made from these."""
