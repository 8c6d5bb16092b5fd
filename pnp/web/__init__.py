"""The workbench: a local page that is a thin caller of `pnp.api`."""
