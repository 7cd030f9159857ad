#include "tests/support/harness.h"
#include "tests/support/scenes.h"

namespace daub {

namespace {

/// Has the next change of a canvas run out of memory in a slot.
void failOnce(Document& document)
{
    document.onChange(ProjectPart::Canvases, &document, [isFirst = std::make_shared<bool>(true)] {
        if (std::exchange(*isFirst, false))
            throw std::bad_alloc();
    });
}

class FailedEditTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEditThatFailsInASlotIsRolledBack()
    {
        Document document(twoFloors());
        failOnce(document);
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, fillAt(document, document.paint().layers.at(0).id, {1, 0, 1}));
        QVERIFY(document.paint().canvases.empty() && document.history().isClean());
    }

    void aStepThatFailsCanBeTriedAgain()
    {
        Document document(twoFloors());
        const LayerId layer = document.paint().layers.at(0).id;
        fillAt(document, layer, {1, 0, 1});
        for (const auto& [step, before] : {std::pair(&History::undo, 255), std::pair(&History::redo, 0)}) {
            failOnce(document);
            QVERIFY_THROWS_EXCEPTION(std::bad_alloc, (document.history().*step)());
            QCOMPARE(weightAt(document.project(), layer, {1, 0, 1}), before);
            (document.history().*step)();
            QCOMPARE(weightAt(document.project(), layer, {1, 0, 1}), 255 - before);
        }
    }

    void aBrokenPreconditionIsAnErrorThatNamesIt()
    {
        const Document empty;
        VERIFY_CONTAINS(errorOf([&] { empty.level(); }), "level expects hasLevel()");
    }

    void aProjectThatCannotBeShownLeavesTheOldOne()
    {
        Document document(twoFloors());
        addLayerTo(document);
        document.onChange(ProjectPart::Project, this, [&] {
            if (!document.hasLevel())
                throw std::bad_alloc();
        });
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, document.reset({}));
        QVERIFY(document.paint().layers.size() == 2 && document.history().canUndo());
    }
};

DAUB_TEST(FailedEditTest)

} // namespace

} // namespace daub

#include "failed_edit_test.moc"
