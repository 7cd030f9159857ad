#pragma once

#include "editor/paths/path_editor.h"
#include "widgets/controls/form.h"

class QListWidget;

namespace daub {

/// The level's paths, and the settings of the selected one or else of the next.
class PathsPanel : public Form {
public:
    explicit PathsPanel(PathEditor& editor);

private:
    QWidget* createButtons();
    void addMedium();
    void addWidths();
    void addShare(const char* id, const QString& label, double Path::* member, bool suitsRibbons,
                  const QString& toolTip = {});
    void merge();
    void listPaths();
    void follow(const std::function<void(const Path&)>& show);

    PathEditor& m_editor;
    QListWidget* m_list;
};

} // namespace daub
