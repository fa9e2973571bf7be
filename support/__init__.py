"""What the tests, the benchmarks and the scripts share: servers, clients and games to drive."""
