package vk

import (
	"cmp"
	"errors"
	"fmt"

	"tickmarch/render"
)

// validateFrame finds what would fault in the driver, while the caller can still be told.
func validateFrame(frame *render.Frame, maxSide int) error {
	if frame.Width < 0 || frame.Height < 0 {
		return fmt.Errorf("vk: the frame's size, %dx%d, is negative", frame.Width, frame.Height)
	}
	left := len(frame.Vertices)
	for i, batch := range frame.Batches {
		if err := validateBatch(batch, left, maxSide); err != nil {
			return fmt.Errorf("vk: batch %d of the frame %w", i, err)
		}
		left -= batch.Count
	}
	return cmp.Or(validateScene(&frame.Scene, maxSide), validateClusters(&frame.Scene, maxSide))
}

func made(mesh *render.Mesh) bool { return mesh != nil && mesh.ID() != 0 }

func validateScene(scene *render.Scene, maxSide int) error {
	for i, placed := range scene.Meshes {
		if !made(placed.Mesh) {
			return fmt.Errorf("vk: mesh %d of the scene was not made by render.NewMesh", i)
		}
	}
	for i, mesh := range scene.Spare {
		if mesh == nil { // reading each of hundreds would cost more than all else here
			return fmt.Errorf("vk: spare mesh %d of the scene is nil", i)
		}
	}
	cast := scene.Crowd.Cast
	missing := cast == nil && len(scene.Crowd.Figures) > 0
	if missing || cast != nil && cast.ID() == 0 {
		return errors.New("vk: the crowd's cast was not made by render.NewCast")
	}
	left := len(scene.Instances)
	for i := range scene.Groups {
		group := &scene.Groups[i]
		if group.Count < 0 || group.Count > left {
			return fmt.Errorf("vk: group %d of the scene has a count of %d, where %d instances are left",
				i, group.Count, left)
		}
		if err := validateModel(group.Mesh, group.Texture, maxSide); err != nil {
			return fmt.Errorf("vk: group %d of the scene %w", i, err)
		}
		left -= group.Count
	}
	return nil
}

func validateClusters(scene *render.Scene, maxSide int) error {
	for i, placed := range scene.Clusters {
		if placed.Cluster == nil || placed.Cluster.ID() == 0 {
			return fmt.Errorf("vk: cluster %d of the scene was not made by render.NewCluster", i)
		}
	}
	for i := range scene.Props {
		prop := &scene.Props[i]
		for _, mesh := range [...]*render.Mesh{prop.Mesh, prop.DistantMesh} {
			if mesh == nil {
				continue
			}
			if err := validateModel(mesh, prop.Texture, maxSide); err != nil {
				return fmt.Errorf("vk: prop %d of the scene %w", i, err)
			}
		}
	}
	return nil
}

var errForeignMesh = errors.New("has a mesh that was not made by render.NewMesh")

func validateModel(mesh *render.Mesh, texture *render.Texture, maxSide int) error {
	if !made(mesh) {
		return errForeignMesh
	}
	return validateTexture(texture, maxSide)
}

func validateBatch(batch render.Batch, verticesLeft, maxSide int) error {
	switch {
	case int(batch.Effect) >= len(effects):
		return fmt.Errorf("has the unknown effect %d", batch.Effect)
	case batch.Count < 0 || batch.Count > verticesLeft:
		return fmt.Errorf("has a count of %d, where %d vertices are left", batch.Count, verticesLeft)
	case batch.Texture == nil && effects[batch.Effect].textured:
		return errors.New("has no texture, and its effect needs one")
	}
	return validateTexture(batch.Texture, maxSide)
}

func validateTexture(texture *render.Texture, maxSide int) error {
	if width, height := texture.Size(); texture != nil && (min(width, height) < 1 || max(width, height) > maxSide) {
		return fmt.Errorf("has a texture of %dx%d, outside this Vulkan device's 1 to %d a side", width, height, maxSide)
	}
	return nil
}
