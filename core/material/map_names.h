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
    OcclusionRoughnessHeight,
    RoughnessMetalOcclusion,
    MetalRoughnessOcclusion,
    UnityMask, ///< Metal, occlusion, a mask for details, and gloss.
    GltfMetalAndRoughness,
    MetalAndGloss,
    Roughness,
    Gloss,
    Metal,
    Occlusion,
    Bump,
    Height,
    Depth,
    Opacity,
    Emission,
    Preview,
    Unused, ///< Data that a layer has no use for, such as a specular map.
};

/// The images that belong to one material. An image that belongs to none is a set of its own.
struct TextureSet {
    QString name;
    std::map<MapKind, QString> files;
    /// Alternative versions of `files`: a second colour, size or format.
    QStringList spares;
    /// Images that are named after the set, but whose role is unknown or already filled.
    QStringList strangers;

    bool holds(const QString& path) const;
    bool hasColor() const { return files.contains(MapKind::Color) || files.contains(MapKind::ColorAndHeight); }
};

/// Sorts image files into sets by their folders and names, as texture libraries and engines write them. It reads no
/// file. Where several files have the same role, `chosen` wins, or else the file that matches its size and version.
std::vector<TextureSet> groupIntoSets(QStringList paths, const QString& chosen = {});

} // namespace daub
