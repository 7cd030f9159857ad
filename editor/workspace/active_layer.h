#pragma once

#include "core/document/document.h"
#include "editor/workspace/observed.h"

namespace daub {

/// What the history calls `action` on `layer`, such as "Paint: Moss".
QString stepOn(const Layer& layer, const QString& action);

/// The layer that the tools paint with. It counts as changed whenever any layer does.
class ActiveLayer : public Observable {
public:
    explicit ActiveLayer(Document& document);

    LayerId id() const { return m_id; }
    /// Null only if there are no layers.
    const Layer* get() const { return m_document.paint().findLayer(m_id); }
    const Layer* operator->() const { return get(); }

    /// The history's name for `action` on the active layer.
    QString step(const QString& action) const { return stepOn(*get(), action); }

    void choose(LayerId layer);
    /// Puts `layer` on top under a name of its own, and chooses it.
    void add(Layer layer);

private:
    void keepValid();

    Document& m_document;
    LayerId m_id;
};

} // namespace daub
