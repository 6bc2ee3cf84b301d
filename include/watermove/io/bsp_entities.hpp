// A map's entity text, `{ "key" "value" ... }` blocks, and what each class means for movement.
#pragma once

#include <watermove/io/text.hpp>
#include <watermove/worlds/map.hpp>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

WATERMOVE_EXACT_BEGIN
namespace watermove::detail {

struct Entity {
    std::map<std::string_view, std::string_view> keys;

    [[nodiscard]] std::string_view text(std::string_view key) const {
        const auto found = keys.find(key);
        return found == keys.end() ? std::string_view{} : found->second;
    }

    /// As the games read it: the leading digits, or else 0.
    [[nodiscard]] int integer(std::string_view key) const {
        const std::string_view digits = trimmed(text(key), " \t+");
        int value = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), value); // NOLINT(*-stringview-data-usage)
        return value;
    }

    /// Missing numbers are 0. Nothing if one is no number or out of range.
    [[nodiscard]] std::optional<glm::vec3> origin() const {
        glm::vec3 origin{0};
        std::string_view rest = text("origin");
        for (int axis = 0; axis < 3 && !trimmed(rest).empty(); ++axis) {
            const auto value = NumberReader()(next_word(rest));
            if (!value || absolute(*value) > max_coordinate) return std::nullopt;
            origin[axis] = *value;
        }
        return origin;
    }
};

enum class Role : std::uint8_t { ignored, solid, liquid, ladder, spawn_point };

inline Role role_of(const Entity& entity) {
    const std::string_view name = entity.text("classname");
    const int skin = entity.integer("skin");
    const auto solid_unless = [&](unsigned flag) {
        return (static_cast<unsigned>(entity.integer("spawnflags")) & flag) != 0 ? Role::ignored : Role::solid;
    };

    if (name == "info_player_start" || name == "info_player_deathmatch") return Role::spawn_point;
    if (!entity.text("model").starts_with('*')) return Role::ignored;
    if (skin <= water_leaf && skin >= lava_leaf &&
        (name == "func_water" || name == "func_illusionary" || name == "func_door"))
        return Role::liquid;
    if (name == "func_wall" || name == "func_breakable" || name == "func_button" || name == "func_plat")
        return Role::solid;
    if (skin == 0 && (name == "func_door" || name == "func_door_rotating")) return solid_unless(8); // passable
    if (name == "func_conveyor") return solid_unless(2);                                            // not solid
    if (name == "func_wall_toggle") return solid_unless(1);                                         // starts off
    return name == "func_ladder" ? Role::ladder : Role::ignored;
}

/// Reads one entity after another. They refer to the text.
class EntityReader {
public:
    EntityReader(std::string_view text, std::string_view name) : rest_(text.substr(0, text.find('\0'))), name_(name) {}

    std::optional<Entity> next() {
        if (peek() == '\0') return std::nullopt;
        ++count_;
        if (peek() != '{') fail("expected { at " + quote(rest_));
        rest_.remove_prefix(1);
        Entity entity;
        while (peek() != '}') {
            const std::string_view key = trimmed(quoted_text());
            entity.keys[key] = quoted_text();
            if (entity.keys.size() > max_keys) fail("more keys than the limit of 4096");
        }
        rest_.remove_prefix(1);
        return entity;
    }

    /// Of the last one read, from 0.
    [[nodiscard]] std::uint32_t number() const { return count_ - 1; }

    [[noreturn]] void fail(const std::string& cause) const {
        throw FileError(name_, "entity " + std::to_string(number()) + ": " + cause);
    }

private:
    static constexpr std::size_t max_keys = 4096;

    /// The next character that is not white space or a comment.
    char peek() {
        while (!rest_.empty()) {
            if (rest_.starts_with("//")) rest_.remove_prefix(at_most(rest_.find('\n'), rest_.size()));
            else if (static_cast<unsigned char>(rest_.front()) <= ' ') rest_.remove_prefix(1);
            else return rest_.front();
        }
        return '\0';
    }

    std::string_view quoted_text() {
        if (peek() != '"')
            fail(rest_.empty() ? "the text ends before its }" : "expected a key or value in quotes at " + quote(rest_));
        const std::size_t end = rest_.find('"', 1);
        if (end == std::string_view::npos) fail("a quote is never closed");
        const std::string_view text = rest_.substr(1, end - 1);
        rest_.remove_prefix(end + 1);
        return text;
    }

    std::string_view rest_;
    std::string_view name_;
    std::uint32_t count_ = 0;
};

} // namespace watermove::detail
WATERMOVE_EXACT_END
