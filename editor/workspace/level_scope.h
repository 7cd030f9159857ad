#pragma once

#include "core/document/document.h"
#include "core/paint/scope.h"
#include "editor/workspace/observed.h"

namespace daub {

/// The hidden, locked and cut-off parts of the open level. It survives a reimport, and signals when the level changes.
class LevelScope : public Observed<Scope> {
public:
    explicit LevelScope(const Document& document);

    // These setters also apply to an object's other levels of detail.
    void setHidden(const std::set<SurfaceId>& surfaces, bool isHidden);
    void setLocked(const std::set<SurfaceId>& surfaces, bool isLocked);
    /// Hides all other surfaces.
    void isolate(const std::set<SurfaceId>& surfaces);
    /// Shows all but the helpers, which would catch the paint.
    void showAll();

    /// The first visible point of the level along `ray`.
    std::optional<SurfacePoint> pick(const Ray& ray) const;

private:
    void start(const std::optional<Outlook>& saved);
    void carryOver();

    const Document& m_document;
    LevelPtr m_level; ///< The level whose surfaces the scope names.
};

} // namespace daub
