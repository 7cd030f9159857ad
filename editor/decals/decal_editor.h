#pragma once

#include "editor/workspace/selection.h"
#include "editor/workspace/tool.h"

namespace daub {

/// The settings for the next decal to be stamped.
struct DecalSettings {
    DecalOptions options;
    TexturePtr image;
};

/// The selected decal, and the actions on it. Each action is one step of the history, and does nothing if no decal is
/// selected, or if its object is hidden or locked.
class DecalEditor {
public:
    explicit DecalEditor(Workspace& shared);

    /// The selected decal. Null if there is none, or if its object is hidden or locked.
    const Decal* editable() const;
    void change(const QString& text, const std::function<Decal(Decal)>& edit, Step step = Step::New);
    /// Moves the decal up the stack, or down for a negative number.
    void raise(int places);
    /// The copy lies a little to the side, on top of all, and is selected.
    void duplicate();
    /// Turns the decal into decal pixels, showing the progress over `window`.
    void merge(QWidget& window);
    void remove();

    /// The decal that would be stamped at `point`.
    Decal nextAt(const SurfacePoint& point) const;
    /// Stamps the next decal at `point`, sparing hidden and locked surfaces, and selects it.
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
std::unique_ptr<Tool> makeEditDecalTool(DecalEditor& editor);

} // namespace daub
