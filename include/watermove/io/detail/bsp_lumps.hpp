// The outside of a `.bsp` file: its version, and lumps of little-endian records that lie within it.
#pragma once

#include <watermove/io/detail/text.hpp>

#include <glm/vec3.hpp>

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

WATERMOVE_EXACT_BEGIN
namespace watermove::detail {

struct Record {
    std::string_view bytes;

    [[nodiscard]] std::uint32_t word(std::size_t offset, std::size_t size) const {
        std::uint32_t value = 0;
        for (std::size_t i = size; i > 0; --i) value = value << 8U | static_cast<unsigned char>(bytes[offset + i - 1]);
        return value;
    }
    [[nodiscard]] std::int32_t int16(std::size_t offset) const { return static_cast<std::int16_t>(word(offset, 2)); }
    [[nodiscard]] std::int32_t int32(std::size_t offset) const { return static_cast<std::int32_t>(word(offset, 4)); }
    [[nodiscard]] float real(std::size_t offset) const { return std::bit_cast<float>(word(offset, 4)); }
    [[nodiscard]] glm::vec3 vector(std::size_t offset) const {
        return {real(offset), real(offset + 4), real(offset + 8)};
    }
};

struct Lump {
    std::string_view bytes;
    std::size_t record_size = 1;

    [[nodiscard]] std::int32_t count() const { return static_cast<std::int32_t>(bytes.size() / record_size); }
    [[nodiscard]] bool has(std::int32_t index) const { return index >= 0 && index < count(); }
    Record operator[](std::int32_t index) const {
        return {bytes.substr(static_cast<std::size_t>(index) * record_size, record_size)};
    }
};

struct Lumps {
    Lump entities, planes, nodes, clipnodes, leaves, models;
};

inline void check_bsp_version(std::string_view bytes, std::string_view name) {
    const auto refuse = [&](const std::string& what) {
        throw FileError(name, "this is " + what + "; only GoldSrc maps (BSP version 29 or 30) can be read");
    };
    if (bytes.starts_with("VBSP")) refuse("a Source map");
    if (bytes.starts_with("IBSP")) refuse("a Quake II or Quake III map");
    if (bytes.starts_with("BSP2") || bytes.starts_with("2PSB")) refuse("a Quake map (BSP2)");
    if (bytes.size() < 4) refuse("too short to be a map");
    const std::int32_t version = Record{bytes}.int32(0);
    if (version != 29 && version != 30) refuse("no known kind of map: it starts with " + quote(bytes.substr(0, 4)));
}

inline Lumps find_lumps(std::string_view bytes, std::string_view name) {
    check_bsp_version(bytes, name);
    constexpr std::array<std::string_view, 15> names{"entities", "planes",       "textures", "vertices",  "visibility",
                                                     "nodes",    "texinfo",      "faces",    "lighting",  "clipnodes",
                                                     "leaves",   "marksurfaces", "edges",    "surfedges", "models"};
    if (bytes.size() < 4 + 8 * names.size()) throw FileError(name, "the file is cut short within its header");
    if (bytes.size() > max_file_bytes) throw FileError(name, "is larger than the limit of 256 MiB");

    const auto lump = [&](std::size_t number, std::size_t record_size) {
        const std::uint64_t offset = Record{bytes}.word(4 + 8 * number, 4);
        const std::uint64_t length = Record{bytes}.word(8 + 8 * number, 4);
        const std::string subject = "the " + std::string(names.at(number)) + " lump ";
        if (offset + length > bytes.size())
            throw FileError(name, subject + "ends at byte " + std::to_string(offset + length) + " of " +
                                      std::to_string(bytes.size()) + "; the file is cut short or corrupt");
        if (length % record_size != 0)
            throw FileError(name,
                            subject + "is not a whole number of " + std::to_string(record_size) + "-byte records");
        return Lump{bytes.substr(static_cast<std::size_t>(offset), static_cast<std::size_t>(length)), record_size};
    };
    for (std::size_t number = 0; number < names.size(); ++number) lump(number, 1);
    // In Blue Shift's maps the first two have changed places.
    const auto has_entities = [&](std::size_t number) {
        return lump(number, 1).bytes.find("classname") != std::string_view::npos;
    };
    const std::size_t entities = !has_entities(0) && has_entities(1) ? 1 : 0;
    return {lump(entities, 1), lump(1 - entities, 20), lump(5, 24), lump(9, 8), lump(10, 28), lump(14, 64)};
}

} // namespace watermove::detail
WATERMOVE_EXACT_END
