#include <recordings.hpp>

#include <regex>

namespace {

std::string clean() {
    return detail::read_file(recordings / "scripted/ledge_30_50ms.csv");
}

std::string written(const Recording& recording) {
    std::ostringstream out;
    write_recording(out, recording);
    return out.str();
}

std::string changed(const std::string& pattern, const std::string& replacement, const std::string& text = clean()) {
    return std::regex_replace(text, std::regex(pattern), replacement);
}

} // namespace

TEST_CASE("recording file: is written back byte for byte") {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(recordings))
        if (entry.path().extension() == ".csv")
            CHECK_MESSAGE((written(load_recording(entry.path())) == detail::read_file(entry.path())),
                          entry.path().string());
}

TEST_CASE("recording file: keeps every rule and keeps text on its line") {
    Recording recording = parse_recording(clean());
    recording.about = "two\n# gravity 1";
    recording.rules = half_life;
    for (const RuleField& rule : rule_fields) recording.rules.*rule.value += 0.01F;
    const Recording reread = parse_recording(written(recording));
    CHECK(reread.rules == recording.rules);
    CHECK(reread.about == "two # gravity 1");
}

TEST_CASE("recording file: reads the same as people and spreadsheets save it") {
    for (const std::string& text : {
             "\xEF\xBB\xBF" + clean(),
             changed("\n", "\r\n"),
             changed("\n", " \n\n"),
             changed("\n$", ""),
             changed(",", " , "),
             changed(",", ";"),
             "sep=;\n" + changed(",", ";"),
             changed(",", "\t"),
             "Pool run, second try;;\n" + clean(),
             changed("\nms,", "\nWorld record: x, y and z,,,\n\nms,"),
             changed(R"((\d)\.(\d))", "$1,$2", changed(",", ";")),
             changed(R"((\d)\.(\d))", "$1,$2", changed(",", "\t")),
             changed(R"((-?\d+)\.(\d[-\de]*))", "\"$1,$2\""),
             changed("(#.*)\n", "$1,,,,\n") + ",,,,\n",
             changed("([^,\n]+)", "\"$1\""),
             changed("ms,pitch", "MS,Pitch", changed("ruleset counter_strike", "RULESET Counter_Strike")),
             changed("\\.\\./worlds/", "..\\worlds\\"),
             changed("\n50,0,0,250,0,0,0,", "\n5.0E+01,0,0,250,0,0,FALSE,"),
             changed("\n([^#,]+),([^,]+),", "\n$2,$1,"),
             changed("# gravity 800\n", "# a remark\n") + "# the end\n",
             "# roll_angle is off on this server\n" + clean() + "# friction_scale 2\n",
         })
        CHECK(written(parse_recording(text)) == clean());
}

TEST_CASE("recording file: a fault is refused with the name and the line and the cause") {
    const auto refused = [](const std::string& text, const std::string& line, const std::string& cause) {
        check_refused([&] { return parse_recording(text, "run.csv"); }, {"run.csv:" + line + ": ", cause});
    };
    refused("", "1", "no header");
    refused(changed("\n[0-9].*", ""), "12", "no row");
    refused(changed("counter_strike", "quake"), "2", "'quake'");
    refused(changed("# world.*\n", ""), "11", "world");
    refused(changed("gravity", "gravty"), "4", "'gravty'");
    refused(changed("gravity 800", "gravity high"), "4", "'high'");
    refused(changed("friction 4", "friction -4"), "8", "friction must be");
    refused(changed("# max_speed", "# gravity"), "5", "line 4");
    refused(changed("\n0,", "\n# sink_wish 5\n0,"), "13", "before the header");
    refused(changed(",vz,", ",speed,"), "12", "'vz'");
    refused(changed(",vz,", ",vz,x,"), "12", "twice");
    refused(changed("\n50,0,", "\n50,"), "14", "25 values");
    refused(changed("\n50,0,", "\n50,nan,"), "14", "pitch is 'nan'");
    refused(changed("\n50,0,", "\n50,,"), "14", "pitch is missing");
    refused(changed("\n50,0,0,250,0,0,0", "\n50,0,0,250,0,0,2"), "14", "jump is '2'");
    refused(changed("\n(0,0,0,0,0,0,0,0),[^,]*", "\n$1,-4e20"), "13", "limit");
    refused(changed(R"((\d)\.(\d))", "$1,$2"), "15", "decimal comma");
    refused(changed("\n50;0;", "\n50;0,5;", changed(",", ";")), "14", "decimal comma"); // among decimal points
    refused(changed("\n50;0;", "\n50;1,234;", changed(R"(\.\d+)", "", changed(",", ";"))), "14", "thousands");
    refused(changed("# gravity", "gravity"), "4", "starts with '#'");
}
