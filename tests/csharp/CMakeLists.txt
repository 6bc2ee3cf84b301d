# What .ci/csharp.sh and bench.sh compare the C# binding with.
add_executable(csharp_same_bits same_bits.cpp)
target_link_libraries(csharp_same_bits PRIVATE watermove::watermove)

# For the linter. bench.sh links it with the shared library.
add_library(csharp_bench_in_c OBJECT bench.c)
target_link_libraries(csharp_bench_in_c PRIVATE watermove::c)
