// A map's entity text, `{ "key" "value" ... }` blocks, read as loosely as the engine reads it.
#pragma once

#include <watermove/io/detail/text.hpp>

#include <charconv>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

WATERMOVE_EXACT_BEGIN
namespace watermove::detail {

/// As far as the text is a number, or else 0.
inline float leading_number(std::string_view text) {
    text = trimmed(text);
    std::size_t end = 0;
    const auto take = [&](std::string_view allowed, std::size_t most) {
        const std::size_t start = end;
        while (end < text.size() && end - start < most && allowed.find(text[end]) != std::string_view::npos) ++end;
        return end > start;
    };
    constexpr std::string_view digits = "0123456789";
    take("+-", 1);
    bool has_digits = take(digits, text.size());
    if (take(".", 1)) has_digits |= take(digits, text.size());
    if (!has_digits) return 0;
    if (const std::size_t mantissa = end; take("eE", 1)) {
        take("+-", 1);
        if (!take(digits, text.size())) end = mantissa;
    }
    return NumberReader()(text.substr(0, end)).value_or(largest_float);
}

/// Missing numbers are 0.
inline glm::vec3 leading_vector(std::string_view text) {
    return {leading_number(next_word(text)), leading_number(next_word(text)), leading_number(next_word(text))};
}

struct Entity {
    std::vector<std::pair<std::string_view, std::string_view>> keys;

    /// The last one wins.
    [[nodiscard]] std::string_view text(std::string_view key) const {
        for (std::size_t i = keys.size(); i > 0; --i)
            if (keys[i - 1].first == key) return keys[i - 1].second;
        return {};
    }

    /// The leading digits, or else 0.
    [[nodiscard]] int integer(std::string_view key) const {
        const std::string_view digits = trimmed(text(key), " \t+");
        int value = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), value); // NOLINT(*-stringview-data-usage)
        return value;
    }

    [[nodiscard]] bool has_flag(unsigned flag) const {
        return (static_cast<unsigned>(integer("spawnflags")) & flag) != 0;
    }

    /// `otherwise` stands in for one that is absent or 0.
    [[nodiscard]] float number(std::string_view key, float otherwise = 0) const {
        const float value = leading_number(text(key));
        return value != 0 ? value : otherwise;
    }

    /// Pitch, yaw and roll. The old key `angle` is a yaw, or else means up or down.
    [[nodiscard]] glm::vec3 angles() const {
        glm::vec3 angles{0};
        for (const auto& [key, value] : keys) {
            if (key == "angles") angles = leading_vector(value);
            if (key != "angle") continue;
            if (const float angle = leading_number(value); angle >= 0) angles.y = angle;
            else angles = {angle == -1 ? -90 : 90, 0, 0};
        }
        return angles;
    }
};

/// Reads all the entities. They refer to the text.
class EntityReader {
public:
    EntityReader(std::string_view text, std::string_view name) : rest_(text.substr(0, text.find('\0'))), name_(name) {}

    std::vector<Entity> read() && {
        for (; peek() != '\0'; ++number_) {
            if (peek() != '{') fail("expected { at " + quote(rest_));
            if (number_ == max_entities) fail("more entities than the limit of 65536");
            rest_.remove_prefix(1);
            Entity& entity = entities_.emplace_back();
            while (peek() != '}') {
                const std::string_view key = trimmed(word());
                entity.keys.emplace_back(key, word());
                if (entity.keys.size() > max_keys) fail("more keys than the limit of 4096");
                if (++all_keys_ > max_all_keys) fail("the entities have more keys than the limit of 1000000 together");
            }
            rest_.remove_prefix(1);
        }
        return std::move(entities_);
    }

private:
    static constexpr std::size_t max_entities = 65536;
    static constexpr std::size_t max_keys = 4096;
    static constexpr std::size_t max_all_keys = 1'000'000;

    [[noreturn]] void fail(const std::string& cause) const {
        throw FileError(name_, "entity " + std::to_string(number_) + ": " + cause);
    }

    static bool is_blank(char c) { return static_cast<unsigned char>(c) <= ' '; }

    /// The next character that is not white space or a comment.
    char peek() {
        while (!rest_.empty()) {
            if (rest_.starts_with("//")) rest_.remove_prefix(at_most(rest_.find('\n'), rest_.size()));
            else if (is_blank(rest_.front())) rest_.remove_prefix(1);
            else return rest_.front();
        }
        return '\0';
    }

    /// In quotes, or else up to white space or a brace.
    std::string_view word() {
        const char first = peek();
        if (first == '\0') fail("the text ends before its }");
        if (first == '{' || first == '}') fail("expected a key or value at " + quote(rest_));
        const bool quoted = first == '"';
        if (quoted) rest_.remove_prefix(1);
        const auto end = std::ranges::find_if(
            rest_, [&](char c) { return quoted ? c == '"' : is_blank(c) || c == '{' || c == '}'; });
        if (quoted && end == rest_.end()) fail("a quote is never closed");
        const std::string_view text(rest_.begin(), end);
        rest_.remove_prefix(text.size() + (quoted ? 1 : 0));
        return text;
    }

    std::string_view rest_;
    std::string_view name_;
    std::vector<Entity> entities_;
    std::size_t number_ = 0;
    std::size_t all_keys_ = 0;
};

} // namespace watermove::detail
WATERMOVE_EXACT_END
