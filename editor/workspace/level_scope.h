#pragma once

#include "core/document/document.h"
#include "core/paint/scope.h"
#include "editor/workspace/observed.h"

namespace daub {

/// What is hidden, locked or cut off of the open level. It follows a reimport, and counts as changed with the level.
class LevelScope : public Observed<Scope> {
public:
    explicit LevelScope(const Document& document);

    // These take an object's other levels of detail along.
    void setHidden(const std::set<SurfaceId>& surfaces, bool isHidden);
    void setLocked(const std::set<SurfaceId>& surfaces, bool isLocked);
    /// Hides all other surfaces.
    void isolate(const std::set<SurfaceId>& surfaces);
    /// Shows all but the helpers, which would take the paint.
    void showAll();

    /// What shows of the level along `ray`.
    std::optional<SurfacePoint> pick(const Ray& ray) const;

private:
    void start(const std::optional<Outlook>& saved);
    void carryOver();

    const Document& m_document;
    LevelPtr m_level; ///< The one whose surfaces the scope names.
};

} // namespace daub
