// Each limit of the rules, exactly on it and just beyond.
#include <testing.hpp>
