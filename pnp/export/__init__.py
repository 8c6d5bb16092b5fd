"""Faces to files: PDF, PNG and Tabletop Simulator."""
