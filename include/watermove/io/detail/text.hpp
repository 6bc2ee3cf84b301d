// What the readers share: files, lines and numbers.
#pragma once

#include <watermove/detail/magnitude.hpp>
#include <watermove/io/file_error.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <locale>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <system_error>

WATERMOVE_EXACT_BEGIN
namespace watermove::detail {

/// In UTF-8. On Windows `path::string` throws for a name outside the ANSI code page.
inline std::string name_of(const std::filesystem::path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

inline std::string read_file(const std::filesystem::path& path) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) throw FileError(name_of(path), "cannot be read: " + error.message());
    if (size > max_file_bytes) throw FileError(name_of(path), "is larger than the limit of 256 MiB");
    std::string bytes(static_cast<std::size_t>(size), '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size)))
        throw FileError(name_of(path), "cannot be read");
    return bytes;
}

inline constexpr std::string_view blanks = " \t";

inline std::string_view trimmed(std::string_view text, std::string_view unwanted = blanks) {
    const std::size_t first = text.find_first_not_of(unwanted);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(unwanted) - first + 1);
}

/// Takes the first word off the text. Empty at the end.
inline std::string_view next_word(std::string_view& text) {
    text = trimmed(text);
    const std::string_view word = text.substr(0, text.find_first_of(blanks));
    text = trimmed(text.substr(word.size()));
    return word;
}

inline std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower)
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    return lower;
}

/// A user's text for a message: short, and with nothing in it that a terminal would obey or hide.
inline std::string quote(std::string_view text) {
    constexpr std::size_t longest = 40;
    constexpr std::string_view hex = "0123456789abcdef";
    std::string shown = "'";
    for (const char c : text.substr(0, longest)) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte >= ' ' && byte <= '~') shown += c;
        else shown += {'\\', 'x', hex[byte / 16U], hex[byte % 16U]};
    }
    return shown + (text.size() > longest ? "...'" : "'");
}

/// Reads numbers alike in every locale. It is a stream because libc++ has no `from_chars` for floats.
class NumberReader {
public:
    NumberReader() { stream_.imbue(std::locale::classic()); }

    /// The whole text as a finite float.
    std::optional<float> operator()(std::string_view text) const {
        if (text.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
            return std::nullopt; // nor hex or "nan"
        stream_.clear();
        stream_.str(std::string(text));
        double value = 0; // libc++ refuses a denormal float
        if (!(stream_ >> value) || !stream_.eof()) return std::nullopt;
        constexpr double rounds_to_infinity = 0x1.FFFFFFp127;
        if (value >= rounds_to_infinity || value <= -rounds_to_infinity) return std::nullopt;
        return static_cast<float>(value);
    }

private:
    mutable std::istringstream stream_;
};

/// The fewest digits that read back as the same float. Older versions of macOS and iOS have no `to_chars` for floats.
inline std::string to_text(float value) {
    std::array<char, 32> printed{};
    for (int digits = 6; digits <= 9; ++digits) {
        std::snprintf(printed.data(), printed.size(), "%.*g", digits, static_cast<double>(value));
        if (same_bits(std::strtof(printed.data(), nullptr), value)) break;
    }
    std::string text; // with a decimal point, whatever the locale has
    for (const char c : std::string_view(printed.data())) {
        if (std::string_view("+-0123456789aefin").find(c) != std::string_view::npos) text += c;
        else if (!text.ends_with('.')) text += '.';
    }
    return text;
}

/// The lines of a UTF-8 text, with any line ending and with or without a byte-order mark.
class Lines {
public:
    Lines(std::string_view text, std::string_view name) : rest_(text), name_(name) {
        if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") ||
            text.substr(0, 2).find('\0') != std::string_view::npos)
            fail("this is UTF-16 or binary; save it as UTF-8 text");
        if (text.starts_with("\xEF\xBB\xBF")) rest_.remove_prefix(3);
    }

    std::optional<std::string_view> next() {
        if (rest_.empty()) return std::nullopt;
        ++number_;
        const auto end = std::ranges::find_if(rest_, [](char c) { return c == '\n' || c == '\r'; });
        const std::string_view line(rest_.begin(), end);
        if (line.size() > max_line_bytes) fail("the line is longer than the limit of 65536 bytes");
        rest_.remove_prefix(line.size());
        if (!rest_.empty()) rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : 1);
        return line;
    }

    [[nodiscard]] std::size_t number() const { return number_; }

    [[noreturn]] void fail(std::string_view cause) const { throw FileError(name_, number_ > 0 ? number_ : 1, cause); }

    [[nodiscard]] float number_in(std::string_view text, std::string_view what) const {
        if (const auto value = to_float_(text)) return *value;
        if (text.empty()) fail(std::string(what) + " is missing");
        const std::string subject = std::string(what) + " is " + quote(text);
        if (text.find(',') != std::string_view::npos)
            fail(subject + ": a comma could be a decimal comma or separate thousands; write numbers like 1234.5");
        fail(subject + ", which is not a finite number written like -1234.5");
    }

private:
    std::string_view rest_;
    std::string_view name_;
    std::size_t number_ = 0;
    NumberReader to_float_;
};

} // namespace watermove::detail
WATERMOVE_EXACT_END
