package vk

import (
	"errors"
	"fmt"

	"tickmarch/render"
)

// validateFrame finds what would fault in the driver, while the caller can still be told.
func validateFrame(frame *render.Frame, maxSide int) error {
	if frame == nil {
		return errors.New("vk: the frame is nil")
	}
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
	for i, placed := range frame.Scene.Meshes {
		if placed.Mesh == nil || placed.Mesh.ID() == 0 {
			return fmt.Errorf("vk: mesh %d of the scene was not made by render.NewMesh", i)
		}
	}
	for i, mesh := range frame.Scene.Spare {
		if mesh == nil || mesh.ID() == 0 {
			return fmt.Errorf("vk: spare mesh %d of the scene was not made by render.NewMesh", i)
		}
	}
	left = len(frame.Scene.Instances)
	for i := range frame.Scene.Groups {
		group := &frame.Scene.Groups[i]
		if err := validateGroup(group, left, maxSide); err != nil {
			return fmt.Errorf("vk: group %d of the scene %w", i, err)
		}
		left -= group.Count
	}
	return nil
}

func validateGroup(group *render.Group, instancesLeft, maxSide int) error {
	switch {
	case group.Mesh == nil || group.Mesh.ID() == 0:
		return errors.New("has a mesh that was not made by render.NewMesh")
	case group.Count < 0 || group.Count > instancesLeft:
		return fmt.Errorf("has a count of %d, where %d instances are left", group.Count, instancesLeft)
	}
	return validateTexture(group.Texture, maxSide)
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
