#pragma once

#include "editor/decals/decal_editor.h"
#include "editor/workspace/workbench.h"

namespace daub {

class DecalsPanel;

/// Stamping decals, and editing them afterwards.
class DecalsFeature {
public:
    explicit DecalsFeature(const Workbench& bench);

    /// Gives an image to the decal tool, and switches to that tool.
    void useImage(const TexturePtr& image, const TexturePtr& normalMap = {}, NormalFormat format = {});
    /// Stamps the decal tool's image, and switches to the tool that edits decals.
    void stampAt(const SurfacePoint& point);

private:
    void addDecalEntry(QMenu& menu, const SurfacePoint& point);
    void setImage(const TexturePtr& image);

    ToolBox& m_tools;
    DecalEditor m_editor;
    Tool& m_stampTool;
    DecalsPanel* m_panel;
    Tool& m_editTool;
};

} // namespace daub
