"""Faces to sheets: grids, duplex, folds, tiles and booklet order. Pure geometry.

Every page keeps the paper's own orientation and pieces are turned instead, so one flip setting
and one offset are right for every file.
"""
