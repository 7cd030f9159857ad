#pragma once

#include "core/document/reimport/reimport.h"
#include "widgets/viewport/viewport.h"

#include <QWidget>

class QTreeWidget;

namespace daub {

/// Lists what the last reimport did with each painted face. A click shows the place.
class ReimportPanel : public QWidget {
    Q_OBJECT

public:
    ReimportPanel(const Document& document, Viewport& viewport);

    void setFaces(const std::vector<FaceReport>& faces);

    QSize sizeHint() const override { return {400, 150}; }

Q_SIGNALS:
    /// The user has closed the panel, or its report is out of date.
    void dismissed();

private:
    QTreeWidget* m_tree;
    std::vector<FaceReport> m_faces;
};

} // namespace daub
