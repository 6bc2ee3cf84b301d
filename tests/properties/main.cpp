#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include <cstdlib>

int main(int argc, char** argv) {
    // Seeded, unless the caller's own RC_PARAMS asks for another seed or more cases.
    setenv("RC_PARAMS", "seed=1 max_success=100", 0);
    return doctest::Context(argc, argv).run();
}
