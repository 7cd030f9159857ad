#pragma once

#include "editor/decals/decals_feature.h"
#include "editor/painting/painting_feature.h"

namespace daub {

/// Turns an image from the library into a layer or a decal.
class ImageUse {
public:
    ImageUse(Workspace& workspace, PaintingFeature& painting, DecalsFeature& decals)
        : m_workspace(workspace), m_painting(painting), m_decals(decals)
    {
    }

    /// Makes the layer with this material the active one, and adds it if there is none.
    void asLayer(const Layer& material);
    void asDecal(const Layer& material)
    {
        if (material.texture)
            m_decals.useImage(material.texture, material.normalMap, material.normalFormat);
    }
    /// Uses an image with transparent parts as a decal, and any other as a layer.
    void asItLooks(const Layer& material);
    /// Stamps a decal where `ray` meets the level, or fills the face there with a layer.
    void dropOnLevel(const Layer& material, const Ray& ray);

private:
    Workspace& m_workspace;
    PaintingFeature& m_painting;
    DecalsFeature& m_decals;
};

} // namespace daub
