// Stands in for a game's level.
#pragma once

#include "bullet_world.hpp"

#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>

#include <cmath>
#include <memory>
#include <vector>

/// A lake whose surface is y = 0, on a floor 2 km wide. Its shores are 20 m from the middle: a mesh toward -z, a long
/// box toward +x, a convex hull toward +z, and a height field toward -x. Two ponds and a trigger lie apart from it.
class Level {
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    btTriangleMesh triangles_;
    std::vector<float> heights_;
    std::vector<std::shared_ptr<btCollisionShape>> shapes_;
    std::vector<std::shared_ptr<btCollisionObject>> objects_;

public:
    static constexpr float bank_height = 0.7F;
    static constexpr float floor_height = -4;
    static constexpr float hull_pond_x = 300;
    static constexpr float round_pond_x = 400;
    static constexpr float trigger_x = 500;

    btCollisionWorld physics{&dispatcher_, &broadphase_, &configuration_};

    const btCollisionObject* quay = add(quay_mesh(), {0, 0, -20});
    const btCollisionObject* dam = add(box({100, 5, 200}), {120, bank_height - 5, 0}, 0.1F);
    const btCollisionObject* rock = add(hull({10, 3, 10}), {0, bank_height - 3 - CONVEX_DISTANCE_MARGIN, 30});
    const btCollisionObject* beach = add(beach_field(), {-32, 0, 0});

    Level() {
        add(box({1000, 1, 1000}), {0, floor_height - 1, 0});
        add_water(box({100, 3, 100}), {0, -3, 0});
        add_water(hull({40, 3, 40}), {hull_pond_x, -3, 0});
        auto* pond = own<btCompoundShape>();
        pond->addChildShape(btTransform(btQuaternion::getIdentity(), {0, -1, 0}),
                            own<btCylinderShape>(btVector3(5, 2, 5)));
        add_water(pond, {round_pond_x, -1, 0});
        add(box({5, 5, 5}), {trigger_x, 0, 0}, 0, btBroadphaseProxy::SensorTrigger);
    }

private:
    template <class Shape, class... Arguments> Shape* own(const Arguments&... arguments) {
        return static_cast<Shape*>(shapes_.emplace_back(std::make_shared<Shape>(arguments...)).get());
    }

    const btCollisionObject* add(btCollisionShape* shape, const btVector3& centre, float turn = 0,
                                 int group = BulletWorld::solid_group, int mask = btBroadphaseProxy::AllFilter) {
        btCollisionObject* object = objects_.emplace_back(std::make_shared<btCollisionObject>()).get();
        object->setCollisionShape(shape);
        object->setWorldTransform(btTransform(btQuaternion({0, 1, 0}, turn), centre));
        physics.addCollisionObject(object, group, mask);
        return object;
    }

    void add_water(btCollisionShape* shape, const btVector3& centre) {
        add(shape, centre, 0, btBroadphaseProxy::SensorTrigger | BulletWorld::water_group,
            btBroadphaseProxy::CharacterFilter);
    }

    btCollisionShape* box(const btVector3& half_extents) { return own<btBoxShape>(half_extents); }

    btCollisionShape* hull(const btVector3& half_extents) {
        auto* shape = own<btConvexHullShape>();
        for (const float x : {-1.0F, 1.0F})
            for (const float y : {-1.0F, 1.0F})
                for (const float z : {-1.0F, 1.0F}) shape->addPoint(half_extents * btVector3(x, y, z));
        return shape;
    }

    btCollisionShape* quay_mesh() {
        const auto strip = [&](const btVector3& first, const btVector3& second) {
            const btVector3 width{2, 0, 0};
            triangles_.addTriangle(first, first + width, second + width);
            triangles_.addTriangle(first, second + width, second);
        };
        for (int metres = -40; metres < 40; metres += 2) {
            const auto x = static_cast<float>(metres);
            strip({x, floor_height, 0}, {x, bank_height, 0});
            strip({x, bank_height, 0}, {x, bank_height, -200});
        }
        return own<btBvhTriangleMeshShape>(&triangles_, true);
    }

    /// Rises toward -x, with bumps under the water, to a level top.
    btCollisionShape* beach_field() {
        constexpr int side = 49;
        for (int row = 0; row < side; ++row)
            for (int column = 0; column < side; ++column) {
                const auto x = static_cast<float>(column);
                const float bump = 0.1F * std::sin(x) * std::cos(0.7F * static_cast<float>(row));
                heights_.push_back(btMin(bank_height, (36 - x) * 0.35F + bump));
            }
        return own<btHeightfieldTerrainShape>(side, side, heights_.data(), -5.0F, 5.0F, 1, false);
    }
};
