#pragma once

#include "editor/decals/decal_editor.h"
#include "widgets/controls/form.h"
#include "widgets/viewport/viewport.h"

#include <QCheckBox>

class QListWidget;

namespace daub {

/// The level's decals, topmost first, and the selected one's numbers.
class DecalsPanel : public Form {
    Q_OBJECT

public:
    DecalsPanel(DecalEditor& editor, Viewport& viewport);

    /// Switches the buttons' shortcuts on or off. Other tools have their own use for those keys.
    void setTakesKeys(bool takesKeys);

Q_SIGNALS:
    void decalClicked();

private:
    QWidget* createButtons();
    void addProperty(Form& form, const char* id, const QString& label, const NumberRange& range,
                     double (*get)(const Decal&), Decal (*set)(Decal, double), const QString& toolTip = {});
    void addFinishControls();
    void addGlow();
    void addTextButton();
    void addFlips();
    void refresh();

    DecalEditor& m_editor;
    const std::vector<Decal>& m_decals;
    QListWidget* m_list;
    QLabel* m_emptyNote;
    Form* m_form;
    Form* m_placing = new Form; ///< The settings that are seldom needed.
    std::map<QAbstractButton*, QKeySequence> m_shortcuts;
    QCheckBox* m_throughWalls = nullptr;
    QCheckBox* m_asMesh = nullptr;
    std::vector<std::function<void(const Decal&)>> m_followers;
    std::optional<Transaction> m_preview;
    std::vector<TexturePtr> m_listed; ///< The images of the rows.
};

} // namespace daub
