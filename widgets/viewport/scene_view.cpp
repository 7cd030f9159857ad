#include "widgets/viewport/scene_view.h"

#include "core/base/error.h"
#include "widgets/render/frame/scan_placement.h"
#include "widgets/render/renderer.h"

#include <QCoreApplication>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFramebufferObjectFormat>

#include <numbers>

namespace daub {

namespace {

const Box2 allPixels{{0, 0}, {1e6, 1e6}};

} // namespace

struct SceneView::Gpu {
    explicit Gpu(const LivePaint& paint) : renderer(paint) {}

    Renderer renderer;
    bool isSoftware = isSoftwareGl();
    std::array<std::optional<QOpenGLFramebufferObject>, 2> pictures; ///< Plain, and multisampled.
    bool showsDraft = false;
};

SceneView::SceneView(const LivePaint& paint, QWidget* parent)
    : QOpenGLWidget(parent), m_paint(paint), m_document(paint.document()),
      m_shownVoxels(m_document.project().collision.placed())
{
    setFormat(glFormat());
    m_settling.setSingleShot(true);
    m_settling.setInterval(std::chrono::milliseconds(350));
    connect(&m_settling, &QTimer::timeout, this, [this] { update(); });
    connect(&m_document, &Document::changed, this, &SceneView::follow);
    connect(&m_sorter, &ScanSorter::orderChanged, this, [this] {
        m_stalePixels = allPixels;
        update();
    });
    connect(&m_sorter, &ScanSorter::failed, this,
            [this](const QString& cause) { Q_EMIT failed(tr("The scan cannot be drawn: %1.").arg(cause)); });
    connect(&paint, &LivePaint::canvasChanged, this, &SceneView::invalidateCanvas);
    connect(&paint, &LivePaint::facesChanged, this, &SceneView::invalidate);
}

SceneView::~SceneView()
{
    if (context())
        context()->disconnect(this);
    releaseGpu();
}

void SceneView::setCamera(const Camera& camera)
{
    if (std::exchange(m_camera, camera) == camera)
        return;
    invalidate();
    Q_EMIT cameraChanged();
}

void SceneView::setSurfaceCursor(SurfaceCursor cursor)
{
    if (cursor.index() != 0 || m_cursor.index() != 0)
        update();
    m_cursor = std::move(cursor);
}

void SceneView::follow(const Change& change)
{
    if (change.touches(ProjectPart::Level)) {
        m_cursor = {};
        m_hasFailed = false;
        m_memoryShortages = 0;
        m_repeatedLosses = 0;
    }
    if (change.touches(ProjectPart::Voxels))
        invalidateVoxels();
    // A change redraws the whole picture, unless its parts are named here. Paint arrives through the LivePaint.
    ProjectParts sparesPicture = ProjectPart::Canvases | ProjectPart::Paths | ProjectPart::Voxels |
                                 ProjectPart::LayerLabels | ProjectPart::Probes | ProjectPart::AuditSetup |
                                 ProjectPart::AuditLabels | ProjectPart::AcceptedFindings;
    if (change.touches(ProjectPart::Decals)) {
        const bool hasMeshes = std::ranges::any_of(m_document.paint().decals, &Decal::isMesh);
        sparesPicture.setFlag(ProjectPart::Decals, !std::exchange(m_mayHaveMeshDecals, hasMeshes) && !hasMeshes);
    }
    if (change.touches(~sparesPicture))
        invalidate();
}

void SceneView::initializeGL()
{
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &SceneView::releaseGpu);
}

void SceneView::recoverFromLoss()
{
    if (std::exchange(m_isRecovering, true))
        return;
    qWarning("The OpenGL context was lost.");
    constexpr qint64 minuteMs = 60'000;
    m_repeatedLosses = m_sinceLoss.isValid() && !m_sinceLoss.hasExpired(minuteMs) ? m_repeatedLosses + 1 : 0;
    m_sinceLoss.start();
    // Qt replaces the context of a widget that moves to another window, and has no other way to ask for that.
    QEvent leaving(QEvent::WindowAboutToChangeInternal);
    QCoreApplication::sendEvent(this, &leaving);
    QTimer::singleShot(std::chrono::milliseconds(200), this, &SceneView::renewContext);
}

void SceneView::renewContext()
{
    Q_EMIT windowContextLost();
    QEvent arriving(QEvent::WindowChangeInternal);
    QCoreApplication::sendEvent(this, &arriving);
    m_isRecovering = false;
    m_hasFailed = false;
    // Windows halts the computer at the sixth reset in a minute.
    constexpr int mostRepeats = 2;
    if (m_repeatedLosses > mostRepeats)
        stopDrawing(Error(tr("the graphics driver keeps restarting")));
    invalidate();
}

void SceneView::paintEvent(QPaintEvent* event)
{
    QOpenGLWidget::paintEvent(event);
    if (context() && !context()->isValid())
        recoverFromLoss();
}

void SceneView::paintGL()
{
    try {
        if (!m_hasFailed && !m_isRecovering && context()->isValid())
            draw();
    } catch (const GlContextLost&) {
        recoverFromLoss();
    } catch (const GlCallRefused& error) {
        if (!std::exchange(m_hasReportedRefusal, true))
            Q_EMIT failed(tr("The view may be wrong: %1.").arg(error.message()));
    } catch (const GpuOutOfMemory& error) {
        constexpr int mostShortages = 3;
        if (++m_memoryShortages > mostShortages) {
            stopDrawing(error);
            return;
        }
        m_gpu.reset();
        Q_EMIT failed(tr("The graphics card is out of memory, so the view is coarser. The project and its exports "
                         "keep their detail."));
        QTimer::singleShot(0, this, &SceneView::invalidate);
    } catch (const std::exception& exception) {
        stopDrawing(exception);
    }
}

void SceneView::stopDrawing(const std::exception& cause)
{
    m_hasFailed = true;
    m_gpu.reset();
    Q_EMIT failed(tr("The view cannot be drawn: %1.").arg(describe(cause)));
}

View SceneView::deviceView() const
{
    const QSize pixels = (size() * devicePixelRatioF()).expandedTo({1, 1});
    return {m_camera, {pixels.width(), pixels.height()}};
}

void SceneView::invalidate()
{
    m_stalePixels = allPixels;
    if (m_gpu && (m_gpu->isSoftware || m_display.scan))
        m_settling.start();
    update();
}

void SceneView::invalidateCanvas(FaceId face, const CanvasChange& change)
{
    const auto canvas = m_paint.canvases().find(face);
    Box3 bounds = m_document.level().bounds(face.surface);
    if (canvas != m_paint.canvases().end()) {
        const FaceMap& map = *canvas->second.map;
        bounds = change.whole ? map.worldBounds(map.texels()) : Box3();
        for (const TileIndex tile : change.tiles)
            bounds.add(map.worldBounds(tile.texels().grown(1)));
    }
    invalidateBox(bounds);
}

void SceneView::invalidateVoxels()
{
    const PlacedVoxels voxels = m_document.project().collision.placed();
    const std::optional<Box3> edited = std::exchange(m_shownVoxels, voxels).boundsApartFrom(voxels);
    // A coarse voxel changes whole, and the grid may be turned any way.
    const double beyond = ((1 << m_voxelCoarsening) - 1) * std::numbers::sqrt3;
    if (edited)
        invalidateBox(edited->grown(voxels.voxelMetres() * beyond));
    else
        invalidate();
}

void SceneView::invalidateBox(const Box3& bounds)
{
    // Filtering lets a texel show some pixels away.
    constexpr int margin = 12;
    if (const Rect pixels = bounds.isEmpty() ? Rect() : deviceView().pixelsOf(bounds, margin); !pixels.isEmpty())
        m_stalePixels.add(pixels.box());
    if (m_settling.isActive())
        m_settling.start();
    update();
}

void SceneView::draw()
{
    if (!m_gpu) {
        m_gpu = std::make_unique<Gpu>(m_paint);
        m_gpu->renderer.economise(m_memoryShortages);
        if (m_gpu->isSoftware || m_repeatedLosses > 0)
            m_sorter.setBudgets({.moving = 60'000, .resting = 1'000'000});
    }
    m_sorter.follow(m_display.scan, scanViewOf(m_document.project().collision, m_camera));
    m_display.scanOrder = m_sorter.order();
    const View view = deviceView();
    const QSize size(view.size.x, view.size.y);
    // On a software renderer, multisampling would make a scan several times as slow, and a scan has no edges.
    const bool isDraft = m_settling.isActive();
    const bool isMultisampled = !isDraft && m_repeatedLosses == 0 && !(m_gpu->isSoftware && m_display.scan);
    m_display.isDraft = isDraft;
    m_display.pixelRatio = devicePixelRatioF();
    std::optional<QOpenGLFramebufferObject>& picture = m_gpu->pictures[isMultisampled ? 1 : 0];
    Rect stale = m_stalePixels.isEmpty() ? Rect() : Rect{{0, 0}, view.size}.touchedBy(m_stalePixels);
    m_stalePixels = {};
    const bool isResized = !picture || picture->size() != size;
    if (isResized) {
        QOpenGLFramebufferObjectFormat format;
        format.setAttachment(QOpenGLFramebufferObject::CombinedDepthStencil);
        format.setSamples(isMultisampled ? 4 : 0);
        checkGpuMemory(); // Qt clears the errors that are pending when it makes a framebuffer.
        picture.emplace(size, format);
        checkGpuMemory();
    }
    if (std::exchange(m_gpu->showsDraft, isDraft) != isDraft || isResized)
        stale = {{0, 0}, view.size};

    if (!picture->bind())
        throw Error(
            Tr::tr("the graphics driver cannot make a picture of %1 × %2 pixels").arg(size.width()).arg(size.height()));
    if (!stale.isEmpty())
        m_gpu->renderer.drawScene(view, m_display, stale);
    Gl& gl = currentGl();
    gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, defaultFramebufferObject());
    gl.glBlitFramebuffer(0, 0, view.size.x, view.size.y, 0, 0, view.size.x, view.size.y,
                         GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    picture->release();
    m_gpu->renderer.drawOverlay(view, m_display, m_cursor);
    if (const int times = m_gpu->renderer.voxelCoarsening(); std::exchange(m_voxelCoarsening, times) != times)
        Q_EMIT voxelCoarseningChanged(times);
    checkGl();
}

void SceneView::releaseGpu()
{
    makeCurrent();
    m_gpu.reset();
    doneCurrent();
}

} // namespace daub
