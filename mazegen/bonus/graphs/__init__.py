"""A maze as a graph, for games: its neighbours, routes and distances."""
