add_executable(watermove_bench bench.cpp)
target_link_libraries(watermove_bench PRIVATE watermove_support benchmark::benchmark_main)
add_executable(c_bench c_bench.cpp)
target_link_libraries(c_bench PRIVATE watermove_support watermove::c benchmark::benchmark_main)
