// What the file readers throw, and their limits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace watermove {

/// A file that cannot be used. `what()` is "name:line: cause", or "name: cause" where there are no lines.
class FileError : public std::runtime_error {
public:
    FileError(std::string_view name, std::string_view cause)
        : std::runtime_error(std::string(name) + ": " + std::string(cause)) {}
    FileError(std::string_view name, std::size_t line, std::string_view cause)
        : FileError(std::string(name) + ":" + std::to_string(line), cause) {}
};

inline constexpr std::uintmax_t max_file_bytes = std::uintmax_t{256} << 20U;
inline constexpr std::size_t max_line_bytes = 65536;

// Of maps
inline constexpr int max_tree_depth = 1024;
/// Of all the trees that the world and its entities place, with a shared subtree counted each time.
inline constexpr std::int64_t max_placed_nodes = 2'000'000;

} // namespace watermove
