#pragma once

#include <QStringList>

#include <map>
#include <vector>

namespace daub {

/// What an image of a texture set holds, as its name says.
enum class MapKind {
    Unnamed,
    Color,
    ColorAndHeight,
    NormalGl,
    NormalDx,
    Normal, ///< The name does not say which format.
    NormalAndRoughness,
    Packed, ///< Occlusion, roughness and metal.
    MetalAndGloss,
    Roughness,
    Gloss,
    Metal,
    Occlusion,
    Height,
    Depth,
    Opacity,
    Preview,
};

/// The images that belong to one material. An image that belongs to none is a set of its own.
struct TextureSet {
    QString name;
    std::map<MapKind, QString> files;
    /// Images that are named after the set, but have no role that Daub knows, or one that is taken.
    QStringList strangers;

    bool holds(const QString& path) const;
};

/// Sorts image files into sets by their folders and names, as ambientCG, Poly Haven, Substance, Terrain3D and Godot
/// write them. It reads no file.
std::vector<TextureSet> groupIntoSets(QStringList paths);

} // namespace daub
