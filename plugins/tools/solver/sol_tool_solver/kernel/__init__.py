"""The table-driven search. It is plain Python, and Cython takes the C types from the .pxd files."""
