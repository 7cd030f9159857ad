#pragma once

#include "core/document/document.h"
#include "core/paint/brush.h"
#include "core/paint/fill.h"
#include "widgets/render/frame/display.h"

namespace daub {

/// What the tools are set to. It is the user's, and no part of a project.
struct ToolSettings {
    Brush brush{.hardness = 0.5, .turnsTip = true};
    bool drawsLines = false;
    glm::dvec4 color{0.8, 0.2, 0.15, 1}; ///< Of the colour brush, in sRGB.
    Flow fill;
    FillExtent fillExtent = FillExtent::Face;
    DecalOptions decal;
    TexturePtr decalImage;
    bool probesWithCapsule = false; ///< One of the player's size, instead of a ray.
};

/// What the parts of the editor share: the document, and what is chosen in it. They hear of each other only through
/// its signals.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    Document& document() { return m_document; }
    const Document& document() const { return m_document; }
    const Paint& paint() const { return m_document.paint(); }

    /// Null only if there are no layers.
    const Layer* activeLayer() const { return paint().findLayer(m_look.activeLayer); }
    void setActiveLayer(LayerId layer);
    /// Puts `layer` on top under a name of its own, and makes it the active one.
    void addLayer(Layer layer);

    const ToolSettings& settings() const { return m_settings; }
    /// Calls `change` on the settings.
    template <class Change>
    void changeSettings(const Change& change)
    {
        change(m_settings);
        Q_EMIT settingsChanged();
    }

    const Look& look() const { return m_look; }
    template <class Change>
    void changeLook(const Change& change)
    {
        change(m_look);
        Q_EMIT lookChanged();
    }

    const Scope& scope() const { return m_look.scope; }
    // These take an object's other levels of detail along.
    void setHidden(const std::set<SurfaceId>& surfaces, bool isHidden);
    void setLocked(const std::set<SurfaceId>& surfaces, bool isLocked);
    /// Hides all other surfaces.
    void isolate(const std::set<SurfaceId>& surfaces);
    /// Shows all but the helpers, which would take the paint.
    void showAll();

    /// What shows of the level along `ray`.
    std::optional<SurfacePoint> pick(const Ray& ray) const;

    // The selection stays with its decal or probe when the list changes, and is none while that is gone.
    std::optional<std::size_t> selectedDecal() const;
    void selectDecal(std::optional<std::size_t> index);

    const Collision& collision() const { return m_document.project().collision; }

    std::optional<std::size_t> selectedProbe() const;
    void selectProbe(std::optional<std::size_t> index);

Q_SIGNALS:
    /// Also when there is another level.
    void lookChanged();
    /// Also when another one is selected.
    void decalsChanged();
    /// Also when another probe is selected, or another project opened.
    void collisionChanged();
    // Requests, by object name, to whichever part can meet them.
    void panelWanted(const QString& id);
    void toolWanted(const QString& id);
    void framingWanted(const daub::Box3& bounds);
    void activeLayerChanged();
    void settingsChanged();
    /// News that may pass unread.
    void noticed(const QString& message);
    /// Problems that stay on show until the user has dismissed them.
    void warned(const daub::Warnings& warnings);

private:
    void keepActiveLayerValid();
    void carryScopeOver();

    Document m_document;
    LevelPtr m_scopedLevel; ///< The one whose surfaces the scope names.
    std::optional<DecalId> m_selectedDecal;
    ToolSettings m_settings;
    Look m_look{.showsGrid = true};
    std::optional<ProbeId> m_selectedProbe;
};

} // namespace daub
