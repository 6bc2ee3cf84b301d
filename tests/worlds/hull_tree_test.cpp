#include <testing.hpp>

namespace {

using detail::empty_leaf, detail::NodeRef, detail::solid_leaf;

struct HandMadeTree {
    struct Node {
        glm::vec3 normal;
        float distance;
        NodeRef front;
        NodeRef back;
    };
    std::vector<Node> nodes;

    [[nodiscard]] const Node& at(NodeRef node) const { return nodes.at(static_cast<std::size_t>(node)); }
    [[nodiscard]] float height(NodeRef node, glm::vec3 point) const { return detail::dot(at(node).normal, point); }
    [[nodiscard]] float level(NodeRef node) const { return at(node).distance; }
    [[nodiscard]] glm::vec3 normal(NodeRef node) const { return at(node).normal; }
    [[nodiscard]] NodeRef child(NodeRef node, bool behind) const { return behind ? at(node).back : at(node).front; }
};

} // namespace

TEST_CASE("tracer: a cut that is solid in another part of the tree backs up by a twentieth at a time") {
    // West of x = 0 the solid is above y = 0; east of it, above y = 0.1. A path that crosses both within the
    // last 1/32 before x = 0 is traced against the eastern half, and cut inside the western solid.
    const HandMadeTree tree{
        {{{1, 0, 0}, 0, 1, 2}, {{0, 1, 0}, 0.1F, solid_leaf, empty_leaf}, {{0, 1, 0}, 0, solid_leaf, empty_leaf}}};
    const glm::vec3 from{-0.02F, -0.9F, 0};
    const glm::vec3 to{0.001F, 1.1F, 0};
    const Trace trace = detail::trace_tree(tree, 0, from, to).trace();
    CHECK(trace.fraction == Near{(1 - 0.03125) / 2 - 0.05, 1e-6});
    CHECK(detail::leaf_at(tree, 0, trace.end(from, to)) == empty_leaf);

    // It stops short of the piece's start rather than pass it.
    const Trace cornered = detail::trace_tree(tree, 0, {-0.02F, -0.001F, 0}, {0.001F, 0.999F, 0}).trace();
    CHECK(cornered.fraction == Near{0.101 - 0.03125 - 0.05, 1e-6});
}

TEST_CASE("tracer: a trace is all solid if it meets solid again before any open leaf") {
    const HandMadeTree tree{{{{1, 0, 0}, 0, 1, solid_leaf}, {{1, 0, 0}, 10, empty_leaf, solid_leaf}}};
    CHECK(detail::trace_tree(tree, 0, {-5, 0, 0}, {20, 0, 0}).trace() == trace_in_solid);
    CHECK(detail::trace_tree(tree, 0, {5, 0, 0}, {20, 0, 0}).trace() == Trace{.fraction = 0, .start_solid = true});
}
