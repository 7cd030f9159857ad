#pragma once

#include "core/sample/relief.h"

namespace daub {

/// A blade, a frond or a twig: a curved line with a round back. Pairs of values are for its root and its tip.
struct Strand {
    glm::vec2 root{};
    float radians = 0; ///< The direction at the root, clockwise from the image's right.
    float bendRadians = 0;
    float lengthPixels = 0;
    glm::vec2 widthsPixels{1};
    glm::vec2 heightsPixels{};
    glm::vec3 rootColor{};
    glm::vec3 tipColor{};
    float roughness = 0.8;
};

/// Returns the place of the tip.
glm::vec2 layStrand(Relief& relief, const Strand& strand);

enum class LeafKind { Ivy, Maple, Beech };

struct PlantLeaf {
    LeafKind kind = LeafKind::Beech;
    glm::vec2 base{};  ///< Where the blade joins the stalk.
    float radians = 0; ///< The direction from the base to the tip, clockwise from the image's right.
    float lengthPixels = 0;
    float heightPixels = 0;
    glm::vec3 color{};
    glm::vec3 veinColor{};
    float decay = 0; ///< From 0 for a fresh leaf to 1 for one that is blotched and torn.
};

/// Lays a leaf with a random width, tilt and fold.
void layLeaf(Relief& relief, const PlantLeaf& leaf, Dice& dice);

/// Lays a crooked, forking twig on what is there.
void layTwig(Relief& relief, glm::vec2 root, float lengthPixels, Dice& dice);

/// Lays a dead leaf with its stalk on ground whose height is `groundPixels`.
void layFallenLeaf(Relief& relief, glm::vec2 base, float groundPixels, float lengthPixels, glm::vec3 color, Dice& dice);

/// Strews bits of straw, twigs and small dead leaves over a relief. An `amount` of 1 suits the ground near trees.
void strewLitter(Relief& relief, float amount, std::uint32_t seed);

} // namespace daub
