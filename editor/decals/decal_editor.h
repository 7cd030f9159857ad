#pragma once

#include "editor/workspace/selection.h"
#include "editor/workspace/tool.h"
#include "widgets/viewport/viewport.h"

namespace daub {

/// What the next decal will be.
struct DecalSettings {
    DecalOptions options;
    TexturePtr image;
};

/// The selected decal, and what can be done to it. Each deed is one step of the history, and does nothing if no decal
/// is selected, or if its object is hidden or locked.
class DecalEditor {
public:
    explicit DecalEditor(Workspace& shared);

    /// Null in those cases.
    const Decal* editable() const;
    void change(const QString& text, const std::function<Decal(Decal)>& edit, Step step = Step::New);
    /// Towards the top, or for a negative number the bottom.
    void raise(int places);
    /// The copy lies a little to the side, on top of all, and is selected.
    void duplicate();
    /// Shows its progress over `window`.
    void merge(QWidget& window);
    void remove();

    /// What would be stamped at `point`.
    Decal nextAt(const SurfacePoint& point) const;
    /// Stamps that, sparing what is hidden or locked, and selects it.
    void stampAt(const SurfacePoint& point);

    Workspace& workspace;
    Observed<DecalSettings> settings;
    Selection<Decal> selection{workspace.paint().decals};

private:
    void add(const QString& text, const Decal& decal);
    void takeAway(const QString& text, PaintEdit edit);
};

QString throughWallsToolTip();
QString asMeshToolTip();

std::unique_ptr<Tool> makeDecalTool(DecalEditor& editor);
std::unique_ptr<Tool> makeEditDecalTool(DecalEditor& editor, Viewport& viewport);

} // namespace daub
