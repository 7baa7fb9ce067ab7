"""Loading students' plug-in files, and grading their solvers."""
