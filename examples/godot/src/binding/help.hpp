// A class's reference page in the editor's help, in the XML that Godot reads.
#pragma once

#include "description.hpp"

namespace godot {

inline std::string name_of(Type type) {
    if (type == GDEXTENSION_VARIANT_TYPE_NIL) return "void";
    void* name = nullptr;
    api().variant_get_type_name(type, static_cast<void*>(&name));
    return Variant::take(GDEXTENSION_VARIANT_TYPE_STRING, static_cast<void*>(&name)).text();
}

class Xml {
public:
    using Attributes = std::initializer_list<std::pair<std::string_view, std::string>>;

    std::string text;

    template <class Content> void add(std::string_view tag, Attributes attributes, const Content& content) {
        text.append("<").append(tag);
        for (const auto& [name, attribute] : attributes) text.append(" ").append(name).append("=\"" + attribute + "\"");
        text += ">";
        if constexpr (std::invocable<Content>) content();
        else text += Variant(std::string_view(content)).call<"xml_escape">().text();
        text.append("</").append(tag).append(">\n");
    }

    template <class Items, class Add> void add_each(std::string_view tag, const Items& items, const Add& add_item) {
        add(tag, {}, [&] { std::ranges::for_each(items, add_item); });
    }

    void add_arguments(const std::vector<Value>& arguments) {
        for (int index = 0; const auto& [name, type] : arguments)
            add("param", {{"index", std::to_string(index++)}, {"name", name}, {"type", name_of(type)}}, "");
    }
};

inline std::string help_page(const Description& described) {
    Xml xml;
    const auto add_method = [&](const Method& method) {
        if (method.help.empty()) return;
        xml.add("method", {{"name", method.result.name}}, [&] {
            xml.add("return", {{"type", name_of(method.result.type)}}, "");
            xml.add_arguments(method.arguments);
            xml.add("description", {}, method.help);
        });
    };
    const auto add_property = [&](const Property& property) {
        const auto& [name, type] = property.value;
        const std::string setter = property.is_writable ? "set_" + name : "";
        xml.add("member", {{"name", name}, {"type", name_of(type)}, {"setter", setter}, {"getter", "get_" + name}},
                property.help);
    };
    const auto add_signal = [&](const Signal& signal) {
        xml.add("signal", {{"name", signal.name}}, [&] {
            xml.add_arguments(signal.arguments);
            xml.add("description", {}, signal.help);
        });
    };
    const auto add_constant = [&](const Constant& constant) {
        xml.add("constant",
                {{"name", constant.name}, {"value", std::to_string(constant.value)}, {"enum", constant.enumeration}},
                constant.help);
    };
    xml.add("class", {{"name", described.name}, {"inherits", described.base}}, [&] {
        xml.add("brief_description", {}, described.brief);
        xml.add("description", {}, described.help);
        xml.add_each("methods", described.methods, add_method);
        xml.add_each("members", described.properties, add_property);
        xml.add_each("signals", described.signals, add_signal);
        xml.add_each("constants", described.constants, add_constant);
    });
    return xml.text;
}

inline void add_to_help(const Description& described) {
    using Load = void (*)(const char*);
    if (const auto load_xml = load<Load>("editor_help_load_xml_from_utf8_chars"))
        load_xml(help_page(described).c_str());
}

} // namespace godot
